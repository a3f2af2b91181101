export const CLAIMS_SUPPORTED = "document.claims-supported";
export const CLAIMS_CONTRADICTED = "document.claims-contradicted";

export const isClaimsCheck = (id: string) => id === CLAIMS_SUPPORTED || id === CLAIMS_CONTRADICTED;
