import { asyncScheduler, Subject, throttleTime } from "rxjs";
import { SET_CURRENT_STORY } from "storybook/internal/core-events";
import { parsePath } from "storybook/internal/router";
import type { API } from "storybook/manager-api";
import type { Bridge } from "./bridge.js";
import { readPosition, writePosition } from "./url.js";

// Browsers refuse a page that rewrites its URL on every frame of a playback.
const URL_EVERY_MS = 400;

// Storybook's router rewrites the URL as soon as it hears of Back or Forward, so this listens before it exists.
const traversals = new Subject<void>();
addEventListener("popstate", () => traversals.next());

/** Keeps the position in the manager's URL and in Storybook's links, and takes it from the browser's history. */
export function keepAddress(api: API, bridge: Bridge): void {
  function write(): void {
    // Until Storybook has caught up with a navigation, it would write to the path that was left.
    if (pathInUrl() !== api.getUrlState().path || storyInUrl() !== bridge.storyId) return;
    const query = writePosition(bridge.linkedPosition);
    const inUrl = new URLSearchParams(location.search);
    const isWritten = Object.entries(query).every(
      ([name, value]) => (inUrl.get(name) ?? undefined) === value && api.getQueryParam(name) === value,
    );
    if (!isWritten) api.applyQueryParams(query, { replace: true });
  }
  bridge.state$.pipe(throttleTime(URL_EVERY_MS, asyncScheduler, { trailing: true })).subscribe(write);
  // Storybook carries a story's query over to the next.
  api.on(SET_CURRENT_STORY, write);

  // For that reason the URL is believed only after Back or Forward, and at the start.
  const arrive = (storyId?: string): void => bridge.arrive(storyId, readPosition(location.search));
  traversals.subscribe(() => arrive(storyInUrl()));
  // The first address may name no story, or only a group of them.
  arrive();

  addPositionToLinks(api, bridge);
}

const pathInUrl = (): string => new URLSearchParams(location.search).get("path") ?? "";
const storyInUrl = (): string | undefined => parsePath(pathInUrl()).storyId;

/** Storybook 9 puts the whole query into "Open in isolation". Later ones ask `getStoryHrefs`, which drops an addon's part. */
function addPositionToLinks(api: API, bridge: Bridge): void {
  if (!("getStoryHrefs" in api)) return;
  const hrefsOf = api.getStoryHrefs.bind(api);
  api.getStoryHrefs = (storyId, options) => {
    const query = Object.entries(writePosition(storyId === bridge.storyId ? bridge.linkedPosition : null));
    const position = Object.fromEntries(query.flatMap(([name, value]) => (value ? [[name, value]] : [])));
    return hrefsOf(storyId, { ...options, queryParams: { ...position, ...options?.queryParams } });
  };
}
