// The functions of JavaScript that Python may call. An agent can write anywhere in Python's memory, so taking modules
// away from it would stop nothing. Whatever is not listed here is closed, Pyodide's bridge to JavaScript above all.

/** These reach only the clock, chance, Python's own memory and the files of files.js. */
const OPEN = `
  __assert_fail _abort_js exit proc_exit environ_get environ_sizes_get random_get _emscripten_get_progname
  emscripten_get_heap_max emscripten_resize_heap _PyEM_TrampolineCall_JS __call_sighandler
  clock_res_get clock_time_get emscripten_date_now _gmtime_js _localtime_js _mktime_js _timegm_js _tzset_js
  fd_close fd_fdstat_get fd_pread fd_pwrite fd_read fd_seek fd_sync fd_write _mmap_js _msync_js _munmap_js`;
const OPEN_SYSTEM_CALLS = `
  chdir chmod dup dup3 faccessat fadvise64 fchdir fchmod fchmodat2 fcntl64 fdatasync fstat64 ftruncate64 getcwd getdents64
  ioctl lstat64 mkdirat newfstatat openat poll readlinkat renameat rmdir stat64 truncate64 unlinkat utimensat`;

const NOT_THERE = -52;
const NO_SUCH_HOST = -2;

/** These get a fixed answer, so that Python goes on or raises its usual error. @type {Record<string, number | null>} */
const ANSWERS = {
  __syscall_getuid32_js: 0,
  __syscall_umask_js: 0,
  _dlopen_js: 0,
  _dlsym_js: 0,
  _emscripten_lookup_name: 0,
  _emscripten_runtime_keepalive_clear: 0,
  _emscripten_system: NOT_THERE,
  _maybe_poll_async: null,
  _Py_emscripten_runtime: 0,
  _setitimer_js: 0,
  _try_fcntl64: 0,
  can_run_sync_js: 0,
  __hiwire_deduplicate_new: null,
  emscripten_asm_const_int: 0,
  emscripten_runtime_keepalive_pop: 0,
  emscripten_runtime_keepalive_push: 0,
  // `import ctypes`, which NumPy does, makes a closure and frees it.
  ffi_closure_alloc_js: 8,
  ffi_closure_free_js: 0,
  getaddrinfo: NO_SUCH_HOST,
  getnameinfo: NO_SUCH_HOST,
};

/** Thrown through Python, which cannot catch it. */
export class Closed extends Error {}

/**
 * Changes Emscripten's imports in place, since NumPy's compiled modules are linked to the same object.
 * @param {Record<string, any>} imports @param {Record<string, Function>} own what to use in place of some
 */
export function gate(imports, own) {
  const open = new Set(`${OPEN}${OPEN_SYSTEM_CALLS.replaceAll(/\b(?=\w)/g, "__syscall_")}`.split(/\s+/));
  for (const [name, original] of Object.entries(imports)) {
    if (typeof original !== "function" || open.has(name)) continue;
    imports[name] = Object.assign(own[name] ?? closed(name), { sig: original.sig, stub: original.stub });
  }
}

/** @param {string} name */
function closed(name) {
  if (Object.hasOwn(ANSWERS, name)) return () => ANSWERS[name];
  if (name.startsWith("__syscall_")) return () => NOT_THERE;
  return () => {
    throw new Closed(name);
  };
}
