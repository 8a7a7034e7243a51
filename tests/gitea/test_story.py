"""One story, told to a live Gitea and to the fake."""

import pytest


def test_create_comment_close_page_upload_and_delete(sdk, client):
    first = client.user.repos.define().with_name("first").create()
    second = client.user.repos.define().with_name("second").with_private(True).create()
    assert (second.owner.login, second.full_name) == ("dev", "dev/second")
    assert client.repos("dev", "second").get().private is True
    assert {repo.name for repo in client.user.repos.list()} == {"first", "second"}

    titles = [f"Task {number}" for number in range(1, 6)]
    tasks = [first.issues.define().with_title(title).create() for title in titles]
    assert [task.number for task in tasks] == [1, 2, 3, 4, 5]
    crash = client.repos("dev", "second").issues.define().with_title("Crash").create()
    assert (crash.number, crash.id, crash.state) == (1, 6, "open")

    comment = crash.comments.define().with_body("Fixed.").create()
    assert [(c.id, c.body) for c in crash.comments.list()] == [(comment.id, "Fixed.")]
    assert list(tasks[0].comments.list()) == []

    crash.update().with_state("closed").apply()
    closed = second.issues(1).get()
    assert (closed.title, closed.state) == ("Crash", "closed")
    assert [issue.title for issue in second.issues.list(state="closed")] == ["Crash"]
    assert list(second.issues.list(state="open")) == []
    assert first.issues(1).get().state == "open"

    pages = [
        [i.title for i in page.items] for page in first.issues.list(limit=2).pages()
    ]
    assert [len(page) for page in pages] == [2, 2, 1]
    assert sorted(title for page in pages for title in page) == titles

    log = crash.assets.define().with_attachment(("log.txt", b"it broke")).create()
    assert (log.name, log.size) == ("log.txt", 8)
    assert [each.id for each in crash.assets.list()] == [log.id]
    log.delete()
    assert list(crash.assets.list()) == []

    tasks[1].delete()
    assert sorted(issue.number for issue in first.issues.list()) == [1, 3, 4, 5]
    first.delete()
    second.delete()
    assert list(client.user.repos.list()) == []
    for gone in first, crash:
        with pytest.raises(sdk.NotFoundError):
            gone.refresh()
