using System.IO;
using System.Net;
using System.Net.Http;
using System.Reflection;
using System.Runtime.CompilerServices;

namespace BatchAI.Runtime;

/// <summary>Sends through the caller's HttpClient, without letting its handler pass credentials on.</summary>
/// <remarks>
/// By default .NET's handlers follow redirects with every header but Authorization, and keep one set of cookies
/// for all requests. Neither can be turned off for one request, so a plain handler is replaced by a copy of its
/// settings with both off. A handler inside others cannot be replaced: a request that it could leak is refused.
/// </remarks>
internal sealed class CallerHttp
{
    private const string NoRedirects = "Set AllowAutoRedirect = false on its primary handler.";

    private static readonly ConditionalWeakTable<HttpClient, CallerHttp> s_known = new();

    private readonly HttpClient _client;
    private readonly bool _redirects;
    private readonly CookieContainer? _cookies;
    private readonly Lazy<HttpClient>? _copy;
    private readonly Lazy<HttpClient>? _anonymousCopy;
    private volatile bool _hasSeveralIdentities;

    private CallerHttp(HttpClient client)
    {
        // HttpClient has no public way to its handler.
        var outer = typeof(HttpMessageInvoker)
            .GetFields(BindingFlags.Instance | BindingFlags.NonPublic)
            .Select(field => field.GetValue(client))
            .OfType<HttpMessageHandler>()
            .FirstOrDefault();
        var handler = outer;
        while (handler is DelegatingHandler wrapper)
        {
            handler = wrapper.InnerHandler;
        }
        _client = client;
        (_redirects, _cookies) = handler switch
        {
            HttpClientHandler each => (each.AllowAutoRedirect, each.UseCookies ? each.CookieContainer : null),
            SocketsHttpHandler each => (each.AllowAutoRedirect, each.UseCookies ? each.CookieContainer : null),
            _ => (false, null),
        };
        var isPlain =
            client.GetType() == typeof(HttpClient)
            && (outer is SocketsHttpHandler || outer?.GetType() == typeof(HttpClientHandler));
        if (isPlain && (_redirects || _cookies is not null))
        {
            _copy = new(() => Copy(outer!, anonymous: false));
            _anonymousCopy = new(() => Copy(outer!, anonymous: true));
        }
    }

    /// <summary>The handler's cookies, where the SDK sends them and keeps new ones in its place.</summary>
    public CookieContainer? Cookies => _copy is null ? null : _cookies;

    public static CallerHttp Of(HttpClient client) => s_known.GetValue(client, each => new(each));

    /// <summary>Sends a request, and gives the response once its headers have come.</summary>
    public async Task<HttpResponseMessage> SendAsync(
        Outgoing request,
        HttpRequestMessage message,
        CancellationToken cancellationToken
    )
    {
        var copy = request.IsTrusted && request.Session.Identity.UsesHttpCredentials ? _copy : _anonymousCopy;
        if (copy is null)
        {
            RefuseLeaks(request, message);
        }
        else
        {
            AddDefaultHeaders(message);
        }
        if (copy is null && _redirects && message.Content is { } content)
        {
            message.Content = new HeldToOrigin(content, request, message);
        }
        var answer = await (copy?.Value ?? _client)
            .SendAsync(message, HttpCompletionOption.ResponseHeadersRead, cancellationToken)
            .ConfigureAwait(false);
        if (message.Method == HttpMethod.Get && !request.IsRead && !request.Operation.IsSuccess(303))
        {
            answer.Dispose();
            throw new SdkException(
                $"{request}: the HttpClient followed a redirect with a GET; check whether the write took effect. "
                    + NoRedirects
            );
        }
        return answer;
    }

    private void AddDefaultHeaders(HttpRequestMessage message)
    {
        foreach (var (name, values) in _client.DefaultRequestHeaders.NonValidated)
        {
            if (!message.Headers.NonValidated.TryGetValues(name, out var own))
            {
                message.Headers.TryAddWithoutValidation(name, values);
            }
            else if (own.ToString() == "")
            {
                // Transport leaves a header empty to keep its default from being sent.
                message.Headers.Remove(name);
            }
        }
    }

    private void RefuseLeaks(Outgoing request, HttpRequestMessage message)
    {
        var exposed = message
            .Headers.NonValidated.Concat(_client.DefaultRequestHeaders.NonValidated)
            .Select(p => p.Key.ToLowerInvariant())
            .Where(name => request.Session.Service.IsIdentityHeader(name) || Secrets.IsCredentialName(name))
            .FirstOrDefault(name => name != "authorization");
        if (_redirects && exposed is not null)
        {
            throw new UsageException(
                $"The HttpClient follows redirects, and would send the {exposed} header on to any origin. "
                    + NoRedirects
            );
        }
        if (!request.Session.Identity.UsesHttpCredentials)
        {
            _hasSeveralIdentities = true;
        }
        if (_hasSeveralIdentities && _cookies?.GetCookieHeader(request.Url) is { Length: > 0 })
        {
            throw new UsageException(
                "The HttpClient would send one identity's cookies for another. "
                    + "Set UseCookies = false on its primary handler."
            );
        }
    }

    private HttpClient Copy(HttpMessageHandler handler, bool anonymous)
    {
        var copy = (HttpMessageHandler)Activator.CreateInstance(handler.GetType())!;
        foreach (var setting in handler.GetType().GetProperties().Where(each => each.CanWrite))
        {
            var value = setting.Name switch
            {
                "AllowAutoRedirect" or "UseCookies" => false,
                "Credentials" or "UseDefaultCredentials" when anonymous => setting.GetValue(copy),
                _ => setting.GetValue(handler),
            };
            if (!Equals(value, setting.GetValue(copy)))
            {
                setting.SetValue(copy, value);
            }
        }
        if (handler is HttpClientHandler { ClientCertificateOptions: ClientCertificateOption.Manual } original)
        {
            ((HttpClientHandler)copy).ClientCertificates.AddRange(original.ClientCertificates);
        }
        return new(copy) { Timeout = _client.Timeout };
    }

    /// <summary>A body that a handler which follows redirects cannot send on to another origin.</summary>
    private sealed class HeldToOrigin : HttpContent
    {
        private readonly HttpContent _content;
        private readonly Outgoing _request;
        private readonly HttpRequestMessage _message;
        private string? _origin;

        public HeldToOrigin(HttpContent content, Outgoing request, HttpRequestMessage message)
        {
            (_content, _request, _message) = (content, request, message);
            foreach (var (name, values) in content.Headers.NonValidated)
            {
                Headers.TryAddWithoutValidation(name, values);
            }
        }

        protected override Task SerializeToStreamAsync(Stream stream, TransportContext? context) =>
            SerializeToStreamAsync(stream, context, CancellationToken.None);

        protected override Task SerializeToStreamAsync(
            Stream stream,
            TransportContext? context,
            CancellationToken cancellationToken
        )
        {
            // The first origin is taken as it is, since a handler may have looked the service up.
            var url = _message.RequestUri!;
            return (_origin ??= Urls.Origin(url)) == Urls.Origin(url) || _request.Session.Trusts(url, _request.Home)
                ? _content.CopyToAsync(stream, cancellationToken)
                : throw new SdkException(
                    $"{_request}: the HttpClient would send the body to another origin. {NoRedirects}"
                );
        }

        protected override bool TryComputeLength(out long length)
        {
            length = _content.Headers.ContentLength ?? 0;
            return _content.Headers.ContentLength is not null;
        }
    }
}
