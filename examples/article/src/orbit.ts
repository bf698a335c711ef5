import { Component } from 'butai';

/** Turns its object, and so carries the object's children round. */
export class Orbit extends Component {
  /** Seconds for one turn. */
  period = 10;

  override onAwake() {
    this.enabled = !matchMedia('(prefers-reduced-motion)').matches;
  }

  override onUpdate(dt: number) {
    this.object.rotation -= (360 * dt) / this.period;
  }
}
