/** A fault that whoever runs the command can mend. It is printed as one line, with no stack. */
export class UserError extends Error {}
