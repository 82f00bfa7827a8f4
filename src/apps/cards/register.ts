export function registerCards(): void {}
export function redrawCards(): void {}
