export function registerMasterTools(): void {}
