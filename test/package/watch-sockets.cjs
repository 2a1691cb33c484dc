// Loaded into the installed server, to write down every connection that it opens.
const { appendFileSync } = process.getBuiltinModule('node:fs');
const { Socket } = process.getBuiltinModule('node:net');

if (process.argv[1].endsWith('recall-night')) {
  const { connect } = Socket.prototype;
  Socket.prototype.connect = function (...args) {
    const [target] = args.flat();
    const isLocal = typeof (target.path ?? target) === 'string';
    appendFileSync(process.env.SOCKET_LOG, `${isLocal ? 'local' : (target.host ?? target)}\n`);
    return connect.apply(this, args);
  };
}
