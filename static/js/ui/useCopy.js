import { useRef, useState } from "preact/hooks";

/** Copies the text of the input that is given the ref `field`. The `outcome` says whether that worked. */
export function useCopy(copied = "Copied.", subject = "It") {
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [outcome, setOutcome] = useState("");
  const copy = async () => {
    const input = /** @type {HTMLInputElement} */ (field.current);
    try {
      await navigator.clipboard.writeText(input.value);
      setOutcome(copied);
    } catch {
      // A page on plain http, as on a home or school network, has no clipboard API.
      input.select();
      setOutcome(document.execCommand("copy") ? copied : `${subject} is selected: copy it with your keyboard or menu.`);
    }
  };
  return { field, copy, outcome, setOutcome };
}
