/** The screens on which a scene's buttons may need copies. */
export const UPRIGHT = '(orientation:portrait) and (pointer:coarse),(max-width:500px)';
