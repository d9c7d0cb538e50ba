// The files that Python sees, all in this process's memory: libraries that cannot change, and /tmp, which is made anew
// for every pass.

const NO_SPACE = 51;
const [READ, WRITE] = [0, 1];

/** @typedef {{folderBytes: number, files: number, openFiles: number}} FileLimits */
/** @typedef {{read?: (into: Int8Array<ArrayBuffer>) => number, write?: (bytes: Int8Array) => void}} Stream */

export class Files {
  /** Whether a file has been made, changed or removed since `renew`. */
  changed = false;
  #FS;
  #MEMFS;
  #limits;
  #tmp;
  #frozenNames;
  #firstInode;
  /** No less than what /tmp holds. It is counted properly only when it passes a limit. */
  #used = { bytes: 0, files: 0 };

  /** @param {any} emscripten @param {Map<string, Uint8Array>} libraries @param {FileLimits} limits */
  constructor({ FS, MEMFS }, libraries, limits) {
    this.#FS = FS;
    this.#MEMFS = MEMFS;
    this.#limits = limits;
    // Emscripten's own tree has terminals, which keep what is written to them.
    Object.assign(FS, { root: null, nameTable: new Array(4096), streams: [], MAX_OPEN_FDS: limits.openFiles - 1 });
    FS.mount(MEMFS, {}, "/");
    for (const [path, bytes] of libraries) this.#put(path, bytes);
    FS.mkdir("/dev");
    this.#device("/dev/null", {});
    this.#device("/dev/urandom", { read: (into) => crypto.getRandomValues(into.subarray(0, 1 << 16)).length });
    this.#tmp = FS.mkdir("/tmp");
    for (const node of this.#nodes()) if (node !== this.#tmp) freeze(node, FS.isChrdev(node.mode));
    this.#frozenNames = FS.nameTable;
    this.#firstInode = FS.nextInode;
    this.#enforceLimits();
  }

  /**
   * Forget all that happened. The streams are opened in order, from 0.
   * @param {Map<string, Uint8Array>} files @param {Stream[]} streams @param {string} folder the current one
   */
  renew(files, streams, folder) {
    const FS = this.#FS;
    // New nodes go to the front of the table's chains, so the frozen ones never point to them.
    Object.assign(FS, { nameTable: [...this.#frozenNames], nextInode: this.#firstInode, streams: [] });
    this.#tmp.mounted = null;
    FS.root.mount.mounts = [];
    FS.mount(this.#MEMFS, {}, "/tmp");
    this.#used = { bytes: 0, files: 0 };
    for (const [path, bytes] of files) this.#put(path, bytes);
    for (const stream of streams) {
      FS.open("/dev/null", stream.write ? WRITE : READ).stream_ops = operations(stream);
    }
    FS.currentPath = folder;
    this.changed = false;
  }

  /** The bytes are shared until the file is written to. @param {string} path @param {Uint8Array} bytes */
  #put(path, bytes) {
    this.#FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    Object.assign(this.#FS.create(path), { contents: bytes, usedBytes: bytes.length, shared: true });
    this.#used.bytes += bytes.length;
  }

  /** @param {string} path @param {Stream} stream */
  #device(path, stream) {
    const number = this.#FS.nextInode;
    this.#FS.registerDevice(number, operations(stream));
    this.#FS.mkdev(path, number);
  }

  *#nodes() {
    for (const first of this.#FS.nameTable) for (let node = first; node; node = node.name_next) yield node;
  }

  #enforceLimits() {
    const { file, dir } = this.#MEMFS.ops_table;
    /** @param {any} owner @param {string} name @param {(...parts: any[]) => void} first */
    const before = (owner, name, first) => {
      const original = owner[name];
      owner[name] = (/** @type {any[]} */ ...parts) => {
        this.changed = true;
        first(...parts);
        return original(...parts);
      };
    };
    // A file that is mapped into memory is written through the second.
    for (const owner of [file.stream, this.#MEMFS.stream_ops]) {
      before(owner, "write", ({ node }, _bytes, _offset, length, position) => {
        this.#claim(position + length - node.usedBytes, 0);
        if (node.shared) Object.assign(node, { contents: node.contents.slice(), shared: false });
      });
    }
    before(file.node, "setattr", (node, { size = 0 }) => this.#claim(size - node.usedBytes, 0));
    before(dir.node, "mknod", () => this.#claim(0, 1));
    for (const name of ["rename", "rmdir", "unlink"]) before(dir.node, name, () => {});
  }

  /** @param {number} bytes @param {number} files */
  #claim(bytes, files) {
    const more = Math.max(bytes, 0);
    const fits = () =>
      this.#used.bytes + more <= this.#limits.folderBytes && this.#used.files + files <= this.#limits.files;
    if (!fits()) {
      // A file that is deleted holds its bytes for as long as it is open.
      const open = Object.values(this.#FS.streams).flatMap((stream) => stream?.node ?? []);
      const own = [...new Set([...this.#nodes(), ...open])].filter((node) => node.id >= this.#firstInode);
      this.#used = { bytes: own.reduce((sum, node) => sum + (node.usedBytes ?? 0), 0), files: own.length };
      if (!fits()) throw new this.#FS.ErrnoError(NO_SPACE);
    }
    this.#used.bytes += more;
    this.#used.files += files;
  }
}

/** Emscripten refuses what a node has no operation for. @param {any} node @param {boolean} isDevice */
function freeze(node, isDevice) {
  const { getattr, lookup, readdir } = node.node_ops;
  const { read, llseek } = node.stream_ops;
  node.node_ops = { getattr, lookup, readdir };
  if (!isDevice) Object.assign(node, { stream_ops: { read, llseek }, write: false });
  Object.freeze(node);
}

/** @param {Stream} stream */
function operations({ read = () => 0, write = () => {} }) {
  /** @param {(bytes: Int8Array<ArrayBuffer>) => number | void} use */
  const on =
    (use) =>
    (/** @type {unknown} */ _, /** @type {Int8Array<ArrayBuffer>} */ memory, start = 0, length = 0) => {
      const bytes = memory.subarray(start, start + length);
      return use(bytes) ?? bytes.length;
    };
  return { read: on(read), write: on(write), llseek: () => 0 };
}
