// A choice of several is four variables of its frame. The picks so far are at the front of the list.
export const PICK_FIELDS = ["options", "taken", "least", "most"] as const;
export const [PICK_LIST, PICK_TAKEN, PICK_LEAST, PICK_MOST] = [0, 1, 2, 3];
