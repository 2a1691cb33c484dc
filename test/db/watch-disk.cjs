// Preloaded into each thread of a server. It lists the writes and syncs of the database's files in
// the file that DISK_TRACE names, and fails the next sync once a file of that name plus ".fail" exists.
const fs = process.getBuiltinModule('node:fs');
const { openSync, writeSync, fdatasyncSync } = fs;
const trace = openSync(process.env.DISK_TRACE, 'a');
const failure = `${process.env.DISK_TRACE}.fail`;
const paths = new Map();

function note(call, fd) {
  const [, name] = /[\\/]database[\\/](.*)/.exec(paths.get(fd) ?? '') ?? [];
  if (name) writeSync(trace, `${call} ${name}\n`);
}

fs.openSync = (path, ...rest) => {
  const fd = openSync(path, ...rest);
  paths.set(fd, String(path));
  return fd;
};
fs.writeSync = (fd, ...rest) => {
  note('write', fd);
  return writeSync(fd, ...rest);
};
fs.fdatasyncSync = (fd) => {
  if (fs.existsSync(failure)) {
    fs.rmSync(failure);
    throw Object.assign(new Error('EIO: i/o error, fdatasync'), { code: 'EIO' });
  }
  fdatasyncSync(fd);
  note('sync', fd);
};
process.getBuiltinModule('node:module').syncBuiltinESMExports();
