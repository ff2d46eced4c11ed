cimport cython
from wordrack.engine.kernel cimport native
from wordrack.engine.kernel.graph.word_map cimport WordMap
from wordrack.engine.kernel.movegen.anchors cimport Anchors
from wordrack.engine.kernel.movegen.lines cimport Lines
from wordrack.engine.kernel.movegen.ranking cimport Ranking
from wordrack.engine.kernel.movegen.scorer cimport Scorer
from wordrack.engine.kernel.movegen.subracks cimport Subracks
from wordrack.engine.kernel.native cimport i64


@cython.final
cdef class SubracksBySize:
    cdef Subracks _racks
    cdef WordMap _map
    cdef list _memory
    cdef i64 _letters, _key
    cdef i64* rack
    cdef i64* face
    cdef i64* leave_value
    cdef i64* playable
    cdef i64* through
    cdef i64* stem
    cdef i64* last_letters
    cdef i64* _completions
    cdef i64* end
    cdef i64* any_through
    cdef i64* best_face
    cdef i64* best_equity
    cdef i64* best_alone

    @cython.locals(through=i64)
    cdef void fill(self) noexcept nogil
    cdef inline void _add(self, i64 rack, i64 rest, i64 through) noexcept nogil
    @cython.locals(any_through=i64, best_face=i64, best_equity=i64, best_alone=i64)
    cdef inline void _sum_up(self, i64 size) noexcept nogil


@cython.final
cdef class WordSlots:
    cdef Lines _board
    cdef Subracks _racks
    cdef Anchors _anchors
    cdef SubracksBySize _by_size
    cdef list _memory
    cdef i64 _total, _threshold, _most, _playable, _top_value
    cdef i64* _tile_keys
    cdef i64* start
    cdef i64* length
    cdef i64* count
    cdef i64* signature
    cdef i64* hook
    cdef i64* base
    cdef i64* multiplier
    cdef i64* bound
    cdef i64* next
    cdef i64* first
    cdef i64* _bonus
    cdef i64* through
    cdef i64* _right_through
    cdef i64* _right_end
    cdef i64* _right_main
    cdef i64* _right_multiplier
    cdef i64* _right_extra
    cdef i64* _right_signature

    cdef void find(self, i64 lines, i64 threshold) noexcept nogil
    cdef inline i64 bucket(self, i64 bound) noexcept nogil
    @cython.locals(count=i64, main=i64, extra=i64, multiplier=i64)
    cdef inline void _add_anchor(self, i64 anchor) noexcept nogil
    @cython.locals(count=i64, main=i64, extra=i64, multiplier=i64, signature=i64, through=i64)
    cdef inline i64 _scan_right(self, i64 end) noexcept nogil
    @cython.locals(highest=i64)
    cdef inline i64 _highest_value(self, i64 letters) noexcept nogil
    cdef inline i64 _cross_score(self, i64 square, i64 value) noexcept nogil
    cdef inline void _add_start(
        self, i64 start, i64 left, i64 least, i64 most, i64 hook, i64 main, i64 premium, i64 extra
    ) noexcept nogil


@cython.final
cdef class BestMoveSearch:
    cdef Lines _board
    cdef Subracks _racks
    cdef SubracksBySize _by_size
    cdef WordSlots _slots
    cdef Scorer _scorer
    cdef Ranking _ranking
    cdef WordMap _map
    cdef list _memory
    cdef i64 _queued, _table, _table_slots
    cdef i64* _rows
    cdef i64* _slot
    cdef i64* _row
    cdef i64* _index
    cdef i64* _probe
    cdef i64* _stem
    cdef i64* _letters
    cdef i64* _matched
    cdef i64* _query
    cdef i64* _signature

    cdef void search(self, i64 lines) noexcept nogil
    @cython.locals(has_several_blanks=bint)
    cdef void _try_slot(self, i64 slot) noexcept nogil
    @cython.locals(found=i64, is_enough=bint)
    cdef i64 _find_rows(self, i64 slot) noexcept nogil
    cdef void _choose_blanks(
        self, i64 slot, i64 row, i64 blanks, i64 stem, i64 letters
    ) noexcept nogil
    cdef inline void _enqueue(self, i64 slot, i64 row, i64 stem, i64 letters) noexcept nogil
    @cython.locals(matched=i64, answers=i64)
    cdef void _run_batch(self) noexcept nogil
    cdef inline void _try_words(self, i64 query, i64 signature, i64 index) noexcept nogil
    cdef bint _lay_out(self, i64 index, i64 start, i64 length, i64 signature) noexcept nogil
