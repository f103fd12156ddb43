import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** A certificate that signs itself, in a new folder and under certbot's file names. */
export class Certificate {
  readonly folder = mkdtempSync(join(tmpdir(), "hexmarch-tls-"));
  readonly file = join(this.folder, "fullchain.pem");
  readonly pair: { key: Buffer; cert: Buffer };

  constructor(subject = "IP:127.0.0.1") {
    const key = join(this.folder, "privkey.pem");
    const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test";
    const rest = ["-addext", `subjectAltName=${subject}`, "-keyout", key, "-out", this.file];
    execFileSync("openssl", [...request.split(" "), ...rest], { stdio: "pipe" });
    this.pair = { key: readFileSync(key), cert: readFileSync(this.file) };
  }

  dispose() {
    rmSync(this.folder, { recursive: true });
  }
}
