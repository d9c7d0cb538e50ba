import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** An element's size and its font's, in pixels. What is drawn from them must not change them. */
export function useSize() {
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  const [size, setSize] = useState({ width: 0, height: 0, em: 0 });
  useLayoutEffect(() => {
    const box = /** @type {HTMLElement} */ (element.current);
    const measure = () =>
      setSize({ width: box.clientWidth, height: box.clientHeight, em: parseFloat(getComputedStyle(box).fontSize) });
    const observer = new ResizeObserver(measure);
    observer.observe(box);
    measure();
    return () => observer.disconnect();
  }, []);
  return { element, ...size };
}
