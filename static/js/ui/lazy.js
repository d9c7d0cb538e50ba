import { html } from "./html.js";
import { toast } from "./toast.js";
import { useFetched } from "./useFetched.js";

export const NOT_LOADED = "That part of the page could not be loaded. Check your connection, and reload.";

/**
 * A component whose code is fetched when it is first drawn. If that fails, it says so and calls its `close`.
 * @param {() => Promise<import("preact").FunctionComponent<any>>} load
 */
export function lazy(load) {
  return (/** @type {Record<string, any>} */ props) => {
    const giveUp = () => {
      toast(NOT_LOADED);
      props.close?.();
    };
    const loaded = useFetched(() => load().then((Part) => ({ Part }), giveUp), []).reply;
    return loaded ? html`<${loaded.Part} ...${props} />` : null;
  };
}
