pub(super) fn count_step() {}
