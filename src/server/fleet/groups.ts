/** Named groups of fields. Only a group that has a field takes memory. */
export class Groups extends Map<string, Map<string, string>> {
  /** Sets a field, or with null removes it. */
  write(group: string, field: string, value: string | null): void {
    const fields = this.get(group) ?? new Map<string, string>();
    if (value === null) fields.delete(field);
    else fields.set(field, value);
    if (fields.size > 0) this.set(group, fields);
    else this.delete(group);
  }
}
