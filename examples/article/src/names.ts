// Opts in to strict types: a misspelt scene or variable is then an error of the compiler's.
import 'butai';

declare module 'butai' {
  interface Names {
    scenes: 'bulges' | 'phases' | 'quay' | 'ferry' | 'office';
    variables: { $knowsLowWater: boolean };
  }
}
