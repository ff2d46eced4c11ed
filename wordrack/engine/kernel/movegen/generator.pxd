cimport cython
from wordrack.engine.kernel cimport native
from wordrack.engine.kernel.movegen.anchors cimport Anchors
from wordrack.engine.kernel.movegen.line_table cimport LineTable
from wordrack.engine.kernel.movegen.lines cimport Lines
from wordrack.engine.kernel.movegen.best_moves cimport BestMoveSearch
from wordrack.engine.kernel.movegen.ranking cimport Ranking
from wordrack.engine.kernel.movegen.scorer cimport Scorer
from wordrack.engine.kernel.movegen.subracks cimport Subracks
from wordrack.engine.kernel.native cimport i64


@cython.final
cdef class Generator:
    cdef readonly Lines board
    cdef readonly Subracks racks
    cdef readonly Ranking ranking
    cdef Anchors _anchors
    cdef Scorer _scorer
    cdef BestMoveSearch _best_moves
    cdef LineTable _line_table
    cdef public bint remembers_lines
    cdef i64* _nodes
    cdef i64* _word
    cdef i64 _shift, _anchor, _start, _leftmost

    cpdef generate(self, i64 limit, bint may_pass, i64 most_exchanged)
    cdef void search(self, bint pruning, bint may_pass, i64 most_exchanged) noexcept nogil
    cdef void _offer_all_plays(self) noexcept nogil
    cdef void _offer_best_play(self) noexcept nogil
    @cython.locals(place=i64, is_wanted=bint)
    cdef void _offer_exchanges(self, i64 most) noexcept nogil
    cdef inline i64 _options(self, i64 square, i64 node, i64 rack) noexcept nogil
    cdef inline i64 _take(self, i64 rack, i64 letter) noexcept nogil
    cdef void _grow_left(self, i64 square, i64 node, i64 rack) noexcept nogil
    cdef void _grow_right(self, i64 square, i64 node, i64 rack, i64 options) noexcept nogil
