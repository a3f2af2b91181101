/** What another page hands to the composer, as the state of a link to Home. */
export type Arrival = {
  brief?: string;
  /** A file is to be changed: this one, or one that is still to be chosen. */
  edit?: File | true;
  attachments?: File[];
};

export const TO_CHANGE_A_FILE: Arrival = { edit: true };
