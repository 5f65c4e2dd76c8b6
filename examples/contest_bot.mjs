// A complete remote entrant. Run it as: node --experimental-websocket contest_bot.mjs ADDRESS
// Node 22 and later need no flag.

/** @param {{legal: {type: string}[]}} view */
function decide({ legal }) {
  return legal.find(({ type }) => type === "check" || type === "call") ?? legal[0];
}

function enter() {
  const socket = new WebSocket(process.argv[2] ?? "");
  let isOver = false;
  socket.addEventListener("message", ({ data }) => {
    const message = JSON.parse(data);
    if (message.error) console.error(message.error.detail);
    else if (message.results) {
      isOver = true;
      console.table(message.results.standings);
    } else if (message.legal.length > 0) {
      socket.send(JSON.stringify({ turn: message.turn, action: decide(message) }));
    } // Any other view ends a hand: see message.state.last_hand.
  });
  // Some versions of Node report a failed connection by an error alone.
  const closed = new Promise((resolve) => {
    socket.addEventListener("close", resolve);
    socket.addEventListener("error", resolve);
  });
  void closed.then(({ code, reason }) => {
    if (code === 4401 || code === 4409) console.error(reason);
    else if (!isOver) setTimeout(enter, 1000);
  });
}

enter();
