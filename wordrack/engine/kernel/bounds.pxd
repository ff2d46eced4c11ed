cimport cython
from wordrack.engine.kernel cimport native
from wordrack.engine.kernel.anchors cimport Anchors
from wordrack.engine.kernel.native cimport i64
from wordrack.engine.kernel.squares cimport Squares
from wordrack.engine.kernel.subracks cimport Subracks


@cython.final
cdef class Bounds:
    cdef Squares _board
    cdef Subracks _racks
    cdef Anchors _anchors
    cdef list _memory
    cdef i64 _rack_size, _bonus, _threshold, leftmost, letters
    cdef bint _narrowing
    cdef i64* _bound
    cdef i64* _main_gain
    cdef i64* _extra_gain
    cdef i64* _best_face
    cdef i64* _best_equity
    cdef i64* _first_rack
    cdef i64* _next_rack
    cdef i64* lengths

    cdef void prepare(self) noexcept nogil
    cdef i64 next_anchor(self, i64 threshold) noexcept nogil
    cdef void narrow(self, i64 anchor, i64 threshold) noexcept nogil
    cdef void _survey_rack(self) noexcept nogil
    cdef void _survey_squares(self) noexcept nogil
    cdef i64 _highest_value(self, i64 letters) noexcept nogil
    cdef i64 _walk_left(self, i64 anchor) noexcept nogil
    cdef i64 _walk_right(
        self, i64 start, i64 end, i64 count, i64 main, i64 multiplier, i64 extra, i64 old
    ) noexcept nogil
    @cython.locals(known=bint)
    cdef void _try_racks(
        self, i64 start, i64 end, i64 count, i64 base, i64 multiplier, i64 old
    ) noexcept nogil
    cdef bint _may_spell(self, i64 rack, i64 old) noexcept nogil
