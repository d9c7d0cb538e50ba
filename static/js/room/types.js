/** @typedef {import("../net/connection.js").Ack} Ack */
/** @typedef {import("../net/types.js").Person} Person */
/** @typedef {import("../net/types.js").Announcement} Announcement */
/** @template Table @typedef {import("../net/types.js").State<Table>} State */

/**
 * A room's routes, with the member's token. Paths start below /api/rooms/CODE/.
 * @typedef {object} Routes
 * @property {string} code
 * @property {(path: string) => Promise<any>} get
 * @property {(path: string, body?: object) => Promise<any>} post A file is sent as it is, and anything else as JSON.
 * @property {(path: string, fileName: string) => Promise<void>} download
 */

/**
 * What a kind's components are given.
 * @template Table
 * @typedef {Routes & Presence<Table>} Room
 */

/**
 * @template Table
 * @typedef {object} Presence
 * @property {State<Table>} state
 * @property {string} me
 * @property {string} name Empty until one is chosen.
 * @property {string} suggestedName The name to offer in a form.
 * @property {any} private The latest `private` event, or null.
 * @property {boolean} isHost True for a stand-in too.
 * @property {boolean} isStandIn
 * @property {(command: string) => boolean} may Whether this member may send one of the host's commands.
 * @property {boolean} online
 * @property {boolean} waiting A command has had no answer for a while.
 * @property {(type: string, fields?: object) => Promise<Ack>} send Shows a refusal as a toast.
 * @property {(type: string, fields?: object) => Promise<Ack>} request Leaves a refusal to the caller.
 * @property {(type: string, fields?: object) => Promise<Ack>} insist Throws a refusal.
 * @property {(name: string) => Promise<void>} rename Throws a refusal.
 * @property {() => number} now The server's clock, in seconds.
 * @property {{url: string | null, address: string, reason: string | null, qr: string | null}} invite Without a `url`, the `address` works on this computer only.
 * @property {(panel: string) => void} open
 */

/** @typedef {import("preact").FunctionComponent<any>} Part */

/**
 * What a kind of room gives to the room's shell.
 * @typedef {object} Kind
 * @property {string} name The heading of a room that has no title.
 * @property {string} [playersHeading] In the list of people, above those who play.
 * @property {Part} Table
 * @property {Part} [Menu] Items in the menu.
 * @property {Part} Options The form of the host's settings: a `SettingsForm` with this kind's fields.
 * @property {string} [closing] What closing the room does, if it is not for good.
 * @property {Part} [SavedResults] What a closed room still shows.
 * @property {Record<string, Part>} [panels] Dialogs that `room.open` can name.
 * @property {(state: State<any>) => Person[]} [players]
 * @property {(state: State<any>) => string} rulesLink
 * @property {(connection: import("../net/connection.js").Connection, routes: Routes, latestPrivate: any) => void} [observe]
 *   Called as each state arrives; drawing may skip some.
 */
