import { useEffect, useState } from "preact/hooks";

/** Whether a media query holds, kept up to date. @param {string} query */
export function useMedia(query) {
  const [holds, setHolds] = useState(() => matchMedia(query).matches);
  useEffect(() => {
    const media = matchMedia(query);
    media.onchange = () => setHolds(media.matches);
    return () => {
      media.onchange = null;
    };
  }, [query]);
  return holds;
}
