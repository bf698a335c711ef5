export { ButaiError, type ErrorCode } from './error.js';
