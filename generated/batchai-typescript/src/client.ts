import * as inner from "./inner/index.ts";
import * as resources from "./resources/index.ts";
import { BaseClient } from "./runtime/index.ts";
import type { BaseOptions, BearerAuth, Service } from "./runtime/index.ts";

const SERVICE: Service = {
  userAgent: "batchai-js",
  server: { url: "https://management.azure.com" },
  schemes: {
    azureAuth: {
      kind: "bearer",
      scopes: ["https://management.azure.com/.default"],
      variables: ["BATCHAI_AZURE_AUTH"],
    },
  },
  convention: "azure-management",
  values: ["apiVersion", "subscriptionId"],
  secretFields: ["accountKey", "adminUserPassword", "instrumentationKey", "password", "value"],
};

/** The options of a client. */
export interface ClientOptions extends BaseOptions {
  /**
   * A token, or a source of tokens. With no credential given, it is read from `BATCHAI_AZURE_AUTH`.
   */
  azureAuth?: BearerAuth | null | undefined;

  /** Which version of the API to speak. */
  apiVersion?: string | undefined;

  /** The Azure subscription to work in. */
  subscriptionId?: string | undefined;
}

/** A client of Batch AI. */
export class Client extends BaseClient<ClientOptions> {
  // GENMHASH:E04A0269AEEEB452E1DFBBA0A8C1FBAD:CC044E49BFB936F436347EF55729FA55
  /** Makes a client. No request is sent. */
  constructor(options: ClientOptions = {}) {
    super(SERVICE, options);
  }

  // GENMHASH:163057B33D1448B4E99C77C269AC3555:B45B97458B9442F6BF5C42D49A14F59A
  /** Every operation of the API, one request each. */
  override get inner(): inner.Inner {
    return new inner.Inner(this._session);
  }

  // GENMHASH:DB79FB420ACCB7CF206AE08C8717E675:D4F7E0145DC7288D465F9A1AABA94286
  /** The `locations` collection. Costs no request. */
  get locations(): resources.LocationCollection {
    return this._open(resources.LocationCollection);
  }

  // GENMHASH:183FA3F6F35FCFC462ACC4F4EEB09A0C:DEA7DD17B104D02BD996477201F003F8
  /** The `operations` collection. Costs no request. */
  get operations(): resources.OperationCollection {
    return this._open(resources.OperationCollection);
  }

  // GENMHASH:7488652E0FFADE60907E3C84D21248CD:EACD2A2754228A52B19F04B9DA88D5B0
  /** The `resourceGroups` collection. Costs no request. */
  get resourceGroups(): resources.ResourceGroupCollection {
    return this._open(resources.ResourceGroupCollection);
  }

  // GENMHASH:9CB3E7D4F9FBFE02D98FF8F185104F69:C6EBF26D97081D2455EAD7135892592E
  /** The `workspaces` collection. Costs no request. */
  get workspaces(): resources.WorkspaceListing {
    return this._open(resources.WorkspaceListing);
  }
}
