/** @typedef {{member: string, name: string, connected?: boolean, seat?: number}} Person */
/** @typedef {Person & {id: number, text: string}} Message */
/** @typedef {{id: number, time: number, kind: string, text: string, member: string | null}} Announcement */

/**
 * The public state of a room, as docs/programmers/protocol.md gives it.
 * @template Table
 * @typedef {object} State
 * @property {number} seq
 * @property {number} time
 * @property {string} code
 * @property {string} game
 * @property {string} host
 * @property {string} owner
 * @property {{since: number, commands: string[]} | null} stand_in
 * @property {{title: string | null, public: boolean, chat: boolean, password: boolean}} options
 * @property {boolean} locked
 * @property {boolean} closed
 * @property {number} spectators
 * @property {Person[]} watchers
 * @property {Message[]} chat
 * @property {Announcement[]} announcements
 * @property {Table} table
 * @property {Record<string, string>} given_seats
 */
