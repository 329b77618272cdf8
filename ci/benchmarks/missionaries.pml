/* Missionaries and cannibals, for spin -DM=... -DC=... -DSEATS=...
   A crossing is one transition and the goal fails an assertion, so a breadth-first search
   leaves a shortest route as its trail. The state is the arrangement and nothing else. */
#if SEATS > 6
#error "add the larger loads below"
#endif

int m = M, c = C; /* on the boat's bank */
bit boat_is_far;

#define SAFE(x, y) ((x) == 0 || (x) >= (y))

#define CROSS(x, y) d_step { \
  x + y <= SEATS && x <= m && y <= c && SAFE(m - x, c - y) && SAFE(M - m + x, C - c + y) -> \
  m = M - m + x; c = C - c + y; boat_is_far = !boat_is_far; \
  assert(!(boat_is_far && m == M && c == C)) }

/* Only the loads that are safe in the boat are listed. */
active proctype ferry() {
end:
  do
  :: CROSS(1, 0) :: CROSS(0, 1)
  :: CROSS(2, 0) :: CROSS(0, 2) :: CROSS(1, 1)
  :: CROSS(3, 0) :: CROSS(0, 3) :: CROSS(2, 1)
  :: CROSS(4, 0) :: CROSS(0, 4) :: CROSS(3, 1) :: CROSS(2, 2)
#if SEATS > 4
  :: CROSS(5, 0) :: CROSS(0, 5) :: CROSS(4, 1) :: CROSS(3, 2)
  :: CROSS(6, 0) :: CROSS(0, 6) :: CROSS(5, 1) :: CROSS(4, 2) :: CROSS(3, 3)
#endif
  od
}
