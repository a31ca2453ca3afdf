// Preloaded into a server that would listen on every interface: it gets a free loopback port, which goes to the parent.
import { Server } from 'node:http';

const listen = Reflect.get(Server.prototype, 'listen');
Server.prototype.listen = function () {
  return listen.call(this, 0, '127.0.0.1', () => process.send(this.address().port));
};
