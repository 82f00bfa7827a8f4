export function registerCanvas(): void {}
