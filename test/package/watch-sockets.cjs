// Loaded into the installed server, to write down every connection that it opens.
const { appendFileSync } = process.getBuiltinModule('node:fs');
const { Socket } = process.getBuiltinModule('node:net');
const { isMainThread } = process.getBuiltinModule('node:worker_threads');

if (!isMainThread || process.argv[1].endsWith('recall-night')) {
  appendFileSync(process.env.SOCKET_LOG, `${isMainThread ? 'server' : 'database'} watched\n`);
  const { connect } = Socket.prototype;
  Socket.prototype.connect = function (...args) {
    const [target] = args.flat();
    appendFileSync(process.env.SOCKET_LOG, `${target.path ?? target.host ?? target}\n`);
    return connect.apply(this, args);
  };
}
