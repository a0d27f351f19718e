export default () => ({ move: ({ card, called }) => card.find((move) => !called.includes(move)) });
