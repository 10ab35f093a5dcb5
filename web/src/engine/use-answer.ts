export { useAnswer } from "../shell/use-answer";
