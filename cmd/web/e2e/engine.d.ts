// The page imports the engine from a folder that only a built site has.
declare module "*/puzzleroom/puzzleroom.js" {
  export * from "puzzleroom";
}
