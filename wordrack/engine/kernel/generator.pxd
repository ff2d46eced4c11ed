cimport cython
from wordrack.engine.kernel cimport native
from wordrack.engine.kernel.anchors cimport Anchors
from wordrack.engine.kernel.bounds cimport Bounds
from wordrack.engine.kernel.native cimport i64
from wordrack.engine.kernel.ranking cimport Ranking
from wordrack.engine.kernel.squares cimport Squares
from wordrack.engine.kernel.subracks cimport Subracks


@cython.final
cdef class Generator:
    cdef readonly Squares board
    cdef readonly Subracks racks
    cdef readonly Ranking ranking
    cdef Anchors _anchors
    cdef Bounds _bounds
    cdef list _memory
    cdef i64* _nodes
    cdef i64* _word
    cdef bint _pruning
    cdef i64 _rack_size, _bonus, _anchor, _start, _leftmost, _lengths, _letters

    cpdef generate(self, i64 limit, bint may_pass, i64 most_exchanged)
    cdef void search(self, bint pruning, bint may_pass, i64 most_exchanged) noexcept nogil
    @cython.locals(place=i64)
    cdef void _offer_exchanges(self, i64 most) noexcept nogil
    cdef void _search_best_first(self) noexcept nogil
    cdef void _search_anchor(self, i64 anchor, i64 leftmost) noexcept nogil
    cdef inline i64 _options(self, i64 square, i64 node, i64 rack) noexcept nogil
    cdef inline i64 _take(self, i64 rack, i64 letter) noexcept nogil
    cdef void _grow_left(self, i64 square, i64 node, i64 rack) noexcept nogil
    cdef void _grow_right(self, i64 square, i64 node, i64 rack, i64 options) noexcept nogil
    @cython.locals(crossed=i64)
    cdef void _score(
        self, i64 square, i64 end, i64 rack, i64 tiles, i64 main, i64 multiplier, i64 extra
    ) noexcept nogil
    cdef inline void _offer_play(self, i64 leave, i64 tiles, i64 score) noexcept nogil
    cdef inline bint _is_wanted(self, i64 equity) noexcept nogil
    cdef bint _lone_tile_is_crossed(self) noexcept nogil
