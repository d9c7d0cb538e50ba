// The dialogs. Their code is fetched when one is opened.
import { lazy } from "../../ui/lazy.js";

export const PANELS = {
  agents: lazy(async () => (await import("./AgentsPanel.js")).AgentsPanel),
  history: lazy(async () => (await import("./History.js")).HistoryPanel),
  replay: lazy(async () => (await import("./History.js")).LastHandPanel),
  nights: lazy(async () => (await import("../nights/NightPage.js")).NightPanel),
  newNight: lazy(async () => (await import("../nights/NewNight.js")).NewNightPanel),
  keys: lazy(async () => (await import("./shortPanels.js")).KeysPanel),
  leave: lazy(async () => (await import("./shortPanels.js")).LeavePanel),
  results: lazy(async () => (await import("./shortPanels.js")).ResultsPanel),
  rules: lazy(async () => (await import("./shortPanels.js")).RulesPanel),
  shuffle: lazy(async () => (await import("./shortPanels.js")).ShufflePanel),
  sit: lazy(async () => (await import("./chipPanels.js")).SitPanel),
  rebuy: lazy(async () => (await import("./chipPanels.js")).RebuyPanel),
  requests: lazy(async () => (await import("./chipPanels.js")).RequestsPanel),
  correct: lazy(async () => (await import("./chipPanels.js")).CorrectPanel),
  schedule: lazy(async () => (await import("../clock/SchedulePanel.js")).SchedulePanel),
};
export const LargeClock = lazy(async () => (await import("../clock/LargeClock.js")).LargeClock);
export const HostOptions = lazy(async () => (await import("../options/HostOptions.js")).HostOptions);
export const SavedResults = lazy(async () => (await import("../nights/NightPage.js")).SavedResults);
