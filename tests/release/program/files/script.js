// Hands a scene's script, or the project's, to the part of the program that is running.
export default (owner, butai) => window.script?.(owner, butai);
