import { t } from "../text/t";

// In each list the first match wins, since browsers name each other.
const browsers = {
  Edg: "Edge",
  OPR: "Opera",
  Firefox: "Firefox",
  Chrom: "Chrome",
  Safari: "Safari",
};
const systems = {
  Android: "Android",
  iPhone: "iPhone",
  iPad: "iPad",
  Windows: "Windows",
  Mac: "Mac",
  CrOS: "ChromeOS",
  Linux: "Linux",
};

/** Such as "Firefox on Linux"; empty for a user agent that names nothing known. */
export function deviceOf(agent: string): string {
  const [browser, system] = [browsers, systems].map(
    (known) => Object.entries(known).find(([sign]) => agent.includes(sign))?.[1],
  );
  if (browser && system) return t("device.name", { browser, system });
  return browser ?? system ?? "";
}
