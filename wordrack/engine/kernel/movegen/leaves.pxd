cimport cython
from wordrack.engine.kernel cimport native
from wordrack.engine.kernel.native cimport i64
from wordrack.engine.kernel.movegen.subracks cimport Subracks


@cython.final
cdef class LeaveEvaluator:
    cdef Subracks _racks
    cdef list _memory
    cdef i64 _depth, _vowels, first_shape
    cdef i64* _weights
    cdef i64* group
    cdef i64* shape
    cdef i64* _group_step

    @cython.locals(risk=i64, case=i64)
    cpdef void evaluate(self, i64 bag_size, i64 other_count, i64 other_value) noexcept nogil
    cpdef void evaluate_last_turn(self) noexcept nogil
    cdef void _evaluate_endgame(self, i64 risk, i64 other_value) noexcept nogil
    @cython.locals(block=i64)
    cdef void _sum_groups(self) noexcept nogil
    cdef void _add_shapes(self) noexcept nogil
    @cython.locals(worst=i64)
    cdef void _evaluate_pass(self) noexcept nogil
