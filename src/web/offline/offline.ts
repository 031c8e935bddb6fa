// The page's side of playing offline: it has the service worker keep what it needs, and offers to install the game.
import { useEffect, useSyncExternalStore } from "react";
import { Listeners } from "../listeners.ts";

interface OfflineState {
  readonly kept: "pending" | "ready" | "unavailable";
  /** Present while the browser offers to install the page as an app. */
  readonly install?: (() => void) | undefined;
}

let state: OfflineState = { kept: "pending" };
const listeners = new Listeners();

function update(change: Partial<OfflineState>): void {
  state = { ...state, ...change };
  listeners.notify();
}

export function useOfflineState(): OfflineState {
  return useSyncExternalStore(listeners.subscribe, () => state);
}

function offerInstall(event: Event): void {
  update({
    install(): void {
      if ("prompt" in event && typeof event.prompt === "function") event.prompt();
      update({ install: undefined });
    },
  });
}

/** Rejects where there are no service workers: over plain HTTP, in some frames and in some private windows. */
async function keep(paths: readonly string[]): Promise<boolean> {
  // The build gives the worker this name, beside the page. With no network, the one from an earlier visit serves.
  const { serviceWorker } = navigator;
  const registration = await serviceWorker.register("service-worker.js").catch(() => serviceWorker.getRegistration());
  const worker = registration?.active ?? registration?.waiting ?? registration?.installing;
  if (!worker) return false;
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(paths, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data === true);
  });
}

/** Keeps the table's own files, and those at these addresses, for when there is no network. */
export function useOffline(paths: readonly string[]): void {
  const list = ["games/index.json", ...paths].join("\n");
  useEffect(() => {
    let current = true;
    const report = (done: boolean): unknown => current && update({ kept: done ? "ready" : "unavailable" });
    const attempt = (): void => void keep(list.split("\n")).then(report, () => report(false));
    update({ kept: "pending" });
    attempt();
    addEventListener("online", attempt);
    addEventListener("beforeinstallprompt", offerInstall);
    return () => {
      current = false;
      removeEventListener("online", attempt);
      removeEventListener("beforeinstallprompt", offerInstall);
    };
  }, [list]);
}
