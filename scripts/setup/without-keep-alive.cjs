// Wine 8 lacks the socket option for a keep-alive's delay, so every `fetch` would fail to connect.
require('node:net').Socket.prototype.setKeepAlive = function () {
  return this;
};
