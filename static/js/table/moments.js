// The stylesheets play a moment by themselves. This gives it its sound, and sees that it plays only once.
import { on } from "./page.js";
import { play } from "./sounds.js";

on("animationstart", ({ target, pseudoElement }) => pseudoElement || play(target.dataset.sting));
on("animationend", ({ target, pseudoElement }) => !pseudoElement && target.dataset.sting && target.classList.add("over"));
