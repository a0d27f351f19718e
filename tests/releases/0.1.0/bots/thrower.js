export default () => ({ move() { throw new Error("no move today"); } });
