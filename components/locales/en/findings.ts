export const findingsText = {
  same: (attribute: string): string => `${attribute}: all the same.`,
  different: (attribute: string): string => `${attribute}: all different.`,
};
