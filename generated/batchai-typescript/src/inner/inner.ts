import * as inner from "./index.ts";
import { Operations } from "../runtime/index.ts";

/** Every operation of the API, one request each. */
export class Inner extends Operations {
  // GENMHASH:46054C7CEA161BB34723C61E8D3BEAA1:89C2CA0A11CEC1922EE2872CBB91B40C
  /** The `clusters` operations. */
  get clusters(): inner.ClustersOperations {
    return new inner.ClustersOperations(this._session);
  }

  // GENMHASH:7B63E211A8586EEA0152285B94375AC8:7C37E1CB14D507B3D34CB5EF97E6F904
  /** The `experiments` operations. */
  get experiments(): inner.ExperimentsOperations {
    return new inner.ExperimentsOperations(this._session);
  }

  // GENMHASH:FC305B19DAEBCF90DC427535401A2C98:BD5A5DCB4D336D45EE718CAD0D74F402
  /** The `fileServers` operations. */
  get fileServers(): inner.FileServersOperations {
    return new inner.FileServersOperations(this._session);
  }

  // GENMHASH:0DDDB24F66DF57D9054BEE398AAA9103:DB9BA04B34E3D1F440352DF339D8D720
  /** The `jobs` operations. */
  get jobs(): inner.JobsOperations {
    return new inner.JobsOperations(this._session);
  }

  // GENMHASH:01344A72CF800D507C6E126229C6FFFF:27D05E7AAE01B1CFAB4C8F28BAE8A798
  /** The `operations` operations. */
  get operations(): inner.OperationsOperations {
    return new inner.OperationsOperations(this._session);
  }

  // GENMHASH:D8302D338766609AE11947D47C7029CC:0F1FD5B8D559FE6A0769157BC6411398
  /** The `usages` operations. */
  get usages(): inner.UsagesOperations {
    return new inner.UsagesOperations(this._session);
  }

  // GENMHASH:811EB9805555B281AC7C9EAD647578FA:02FB0A1D8B3D58CCFC4D9B06CA5080BD
  /** The `workspaces` operations. */
  get workspaces(): inner.WorkspacesOperations {
    return new inner.WorkspacesOperations(this._session);
  }
}
