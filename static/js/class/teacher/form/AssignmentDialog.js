import { useRef, useState } from "preact/hooks";
import { agentList } from "../../../poker/agents/agentList.js";
import { Callout } from "../../../ui/Callout.js";
import { Confirm } from "../../../ui/Confirm.js";
import { Dialog } from "../../../ui/Dialog.js";
import { Choice, Field } from "../../../ui/Fields.js";
import { FileButton } from "../../../ui/FileButton.js";
import { Form, typed } from "../../../ui/Form.js";
import { capital, plural } from "../../../ui/format.js";
import { html } from "../../../ui/html.js";
import { Pending } from "../../../ui/Pending.js";
import { useFetched } from "../../../ui/useFetched.js";
import { DeadlineField, isoTime, localTime } from "../DeadlineField.js";
import { KeyFields } from "./KeyFields.js";
import { LadderFields, LateFields } from "./OptionFields.js";

/** @typedef {import("../../types.js").Keys} Keys */
/** @typedef {import("../../types.js").Options} Options */
/** @typedef {{room: import("../../types.js").Room, assignment?: import("../../types.js").Assignment, onSaved: (assignment: number) => void, close: () => void}} Props */

/** `drafts` has the keys as they were typed for each source. @typedef {{source: string, drafts: Record<string, Keys>, zip: File | null, options: Options, deadline: string}} Edits */

const OWN = "";

/** A stray click closes a dialog, and must not cost a long text. By what was being edited. @type {Map<string, Edits>} */
const unsaved = new Map();

/** @type {Keys} */
const BLANK = { title: "", text: "", starter: "", game: "one-chip", games: 10_000, memory: 100, goals: [] };

/** @param {Keys} task @returns {Keys} */
const keysOf = ({ title, text, starter, game, games, memory, goals }) =>
  goals.length > 0 ? { title, text, starter, game, games, memory, goals } : { ...BLANK, title, game };

/** So that saving undoes nothing that an assistant has changed meanwhile. @param {Record<string, unknown>} old @param {object} edited */
const changesFrom = (old, edited) =>
  Object.fromEntries(
    Object.entries(edited).filter(([key, value]) => JSON.stringify(value) !== JSON.stringify(old[key])),
  );

/** @param {Props & {task: import("../../types.js").Task | null, ready: (Keys & {ready: string})[], agents: import("../../../poker/agents/agentList.js").Agent[]}} props */
function AssignmentForm({ room, assignment, task, ready, agents, onSaved, close }) {
  const { assignments } = room.state.table;
  const [old] = useState(() => ({
    keys: task ? keysOf(task) : { ...BLANK, goals: [{ name: "Plays without a fault", points: 20 }] },
    options: assignment?.options ?? { ...assignments[assignments.length - 1].options, every_hours: 0 },
    deadline: localTime(assignment?.deadline ?? null),
  }));
  const isSet = Boolean(task?.goals.length);
  /** @type {Edits} */
  const fresh = {
    source: isSet || (assignment && !assignment.blank) ? OWN : ready[0].ready,
    drafts: { ...Object.fromEntries(ready.map((one) => [one.ready, keysOf(one)])), [OWN]: old.keys },
    zip: null,
    options: old.options,
    deadline: old.deadline,
  };
  const subject = JSON.stringify([assignment?.assignment, old]);
  const [edits, setEdits] = useState(unsaved.get(subject) ?? fresh);
  const [restored, setRestored] = useState(unsaved.has(subject));
  const { source, drafts, zip, options, deadline } = edits;
  /** @param {keyof Edits} name */
  const set = (name) => (/** @type {unknown} */ value) => {
    unsaved.set(subject, { ...edits, [name]: value });
    setEdits({ ...edits, [name]: value });
  };
  const discard = () => {
    unsaved.delete(subject);
    setEdits(fresh);
    setRestored(false);
  };
  const number = useRef(assignment?.assignment);
  const keys = drafts[source];
  /** @param {Partial<Keys>} change */
  const edit = (change) => set("drafts")({ ...drafts, [source]: { ...keys, ...change } });
  /** @param {Partial<Options>} change */
  const setOption = (change) => set("options")({ ...options, ...change });
  /** @param {object} body */
  const send = async (body) => {
    number.current = (await room.post(`assignments${number.current ? `/${number.current}` : ""}`, body)).assignment;
  };
  const save = async () => {
    const { late_penalty, games, marks, every_hours } = options;
    const changed = changesFrom(assignment ? old.options : {}, { late_penalty, games, marks, every_hours });
    if (deadline !== old.deadline) changed.deadline = isoTime(deadline);
    if (zip) await send(zip).then(() => send({ options: changed }));
    else if (keys.goals.length === 0) await send({ title: keys.title, options: { ...changed, variant: keys.game } });
    else
      await send({ ...changesFrom(isSet ? old.keys : {}, keys), ...(source && { ready: source }), options: changed });
    unsaved.delete(subject);
    onSaved(Number(number.current));
    close();
  };
  const sources = [
    ...ready.map((one) => [
      one.ready,
      one.title,
      `${capital(one.ready)}. ${plural(one.goals.length, "goal")}, ready to use.`,
    ]),
    [OWN, "My own", assignment ? "Write the goals here, or have only a ladder." : "Write the text and the goals here."],
  ];
  return html`<${Form} action="Save the assignment" onSubmit=${save}>
    ${restored && html`<p class="row">You have not saved these changes yet. <button type="button" class="button small" onClick=${discard}>Discard them</button></p>`}
    ${!isSet && !zip && html`<${Choice} label="Start from" value=${source} options=${sources} onChange=${set("source")} />`}
    <div class="row">
      ${
        zip
          ? html`<span>The title, text, starter, game and goals come from <b><bdi>${zip.name}</bdi></b>.</span>
            <button type="button" class="button small" onClick=${() => set("zip")(null)}>Use the form instead</button>`
          : html`<${FileButton} class="small" accept=".zip" onFile=${set("zip")}>${isSet ? "Replace it from a zip" : "Or choose a zip"}<//>
            <small>Of a folder from <code>holecard new-assignment</code>. It can hold your own opponents.</small>`
      }
    </div>
    ${!zip && html`<${Field} label="Title" name="title" required maxlength="100" dir="auto" autocomplete="off" value=${keys.title} onInput=${typed((title) => edit({ title }))} />`}
    <div class="fields late-fields">
      <${DeadlineField} label="Deadline" hint="Optional. Later files are taken, and marked late." value=${deadline} onChange=${set("deadline")} />
      ${(zip || keys.goals.length > 0) && html`<${LateFields} options=${options} onChange=${setOption} />`}
    </div>
    ${!zip && html`<${KeyFields} key=${source} keys=${keys} leastGoals=${assignment && !isSet && !source ? 0 : 1} agents=${agents} onChange=${edit} />`}
    <details class="form-part">
      <summary>The ladder</summary>
      <${LadderFields} options=${options} agents=${agents} onChange=${setOption} />
    </details>
    ${
      !!assignment?.handed_in &&
      html`<${Callout}>
        Students have handed in. If you change the game or the goals, their work is played again for practice.
        ${assignment.graded_at && " Final grades stay until you grade again."}
      <//>`
    }
  <//>`;
}

/** Makes an assignment, or changes the one that is given. @param {Props} props */
export function AssignmentDialog(props) {
  const { room, assignment, close } = props;
  const fetched = useFetched(async () => {
    const [task, { assignments: ready }, { agents }] = await Promise.all([
      assignment ? room.get(`assignments/${assignment.assignment}`) : null,
      room.get("ready-assignments"),
      agentList(),
    ]);
    return { task, ready, agents: agents.filter(({ kind }) => kind !== "folder") };
  }, []);
  const removable = room.may("remove_assignment") && room.state.table.assignments.length > 1;
  const title = assignment ? `${assignment.edition ? "Edit" : "Set"} the assignment` : "New assignment";
  return html`<${Dialog} title=${title} wide onClose=${close}>
    ${fetched.reply ? html`<${AssignmentForm} ...${props} ...${fetched.reply} />` : html`<${Pending} ...${fetched} />`}
    ${
      removable &&
      assignment?.handed_in === 0 &&
      html`<${Confirm}
        class="button danger" action="Remove the assignment" question="Remove “${assignment.title}”?" consequence="Its text, starter and goals are deleted."
        onConfirm=${() => room.send("remove_assignment", { assignment: assignment.assignment })}
      />`
    }
  <//>`;
}
