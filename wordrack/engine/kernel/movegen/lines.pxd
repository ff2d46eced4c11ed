cimport cython
from wordrack.engine.kernel cimport native
from wordrack.engine.kernel.graph.graph cimport Graph
from wordrack.engine.kernel.native cimport i64


@cython.final
cdef class Lines:
    cdef Graph graph
    cdef list _memory
    cdef i64 size, area, length, tile_count, all_lines
    cdef bint symmetric
    cdef i64* values
    cdef i64* square_at
    cdef i64* place
    cdef i64* mirror
    cdef i64* line
    cdef i64* tile
    cdef i64* letter_premium
    cdef i64* word_premium
    cdef i64* allowed
    cdef i64* cross_value
    cdef i64* fitting
    cdef i64* gap_before
    cdef i64* node_before_run
    cdef i64* node_after_run
    cdef i64* occupied
    cdef i64* _changed
    cdef i64* line_key
    cdef i64* _square_key
    cdef i64* _check_keys
    cdef i64* _checks

    cdef void _lay(self, i64 place, i64 square, i64 mirror, i64 letter, i64 word) noexcept
    cpdef load(self, bytes cells)
    cdef void put(self, i64 square, i64 tile) noexcept nogil
    cdef void _set(self, i64 square, i64 tile) noexcept nogil
    @cython.locals(key=i64)
    cdef inline void _rekey(self, i64 square, i64 content) noexcept nogil
    @cython.locals(stale=i64)
    cdef void refresh(self) noexcept nogil
    cdef inline void _note_check(self, i64 square) noexcept nogil
    cdef void _read_run(self, i64 last) noexcept nogil
    @cython.locals(value=i64)
    cdef void check(self, i64 square, i64 letters) noexcept nogil
    cdef i64 _completions(self, i64 gap, i64 last, i64 letters) noexcept nogil
    cdef i64 read_back(self, i64 node, i64 square) noexcept nogil
