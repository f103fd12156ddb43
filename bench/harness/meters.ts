// What Linux knows of a process.
import { readdirSync, readFileSync } from "node:fs";

const proc = (path: string) => readFileSync(`/proc/${path}`, "utf8");

export function memoryBytes(pid: number, field: "VmRSS" | "VmHWM" = "VmRSS"): number {
  return Number(new RegExp(`${field}:\\s+(\\d+)`).exec(proc(`${pid}/status`))?.[1]) * 1024;
}

export const openFiles = (pid: number): number => readdirSync(`/proc/${pid}/fd`).length;

function cpuSeconds(path: string): number {
  const fields = proc(`${path}/stat`).split(") ")[1].split(" ");
  return (Number(fields[11]) + Number(fields[12])) / 100;
}

/** In percent of one core. `network` is the server's first thread; `idle` is the whole machine's. */
export type CpuUse = Record<"server" | "network" | "generator" | "idle", number>;

/** Returns the function that stops the meter. */
export function startCpuMeter(server: number, generator: number): () => CpuUse {
  const read = () => {
    const [idle, waitingForDisk] = proc("stat").split(/\s+/).slice(4, 6).map(Number);
    return {
      server: cpuSeconds(`${server}`),
      network: cpuSeconds(`${server}/task/${server}`),
      generator: cpuSeconds(`${generator}`),
      idle: (idle + waitingForDisk) / 100,
      time: performance.now() / 1000,
    };
  };
  const start = read();
  return () => {
    const end = read();
    const share = (of: keyof CpuUse) => (100 * (end[of] - start[of])) / (end.time - start.time);
    return {
      server: share("server"),
      network: share("network"),
      generator: share("generator"),
      idle: share("idle"),
    };
  };
}

export function describeCpu({ server, network, generator, idle }: CpuUse): string {
  const [all, first, load, free] = [server, network, generator, idle].map(Math.round);
  return `CPU, of one core: server ${all}% (first thread ${first}%), generator ${load}%, idle ${free}%`;
}
