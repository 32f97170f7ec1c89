package child

import (
	"errors"
	"os/exec"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

// killPatience bounds the wait for killed processes, which hold their files until they are gone.
const killPatience = 5 * time.Second

// members are in a job that Windows ends when its handle closes, which is when rummage dies, however it does.
type members struct {
	job    windows.Handle
	leader uint32
}

func startMembers(command *exec.Cmd) (*members, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	m := &members{job: job}
	if err := m.start(command); err != nil {
		return nil, errors.Join(err, windows.CloseHandle(job))
	}
	return m, nil
}

func (m *members) start(command *exec.Cmd) error {
	if err := m.limit(windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE); err != nil {
		return err
	}
	// Suspended, it can start nothing before it is in the job.
	attributes(command).CreationFlags |= windows.CREATE_SUSPENDED | windows.CREATE_NEW_PROCESS_GROUP
	if err := command.Start(); err != nil {
		return err
	}
	m.leader = uint32(command.Process.Pid)
	process, err := windows.OpenProcess(windows.PROCESS_SET_QUOTA|windows.PROCESS_TERMINATE, false, m.leader)
	if err != nil {
		return err
	}
	defer windows.CloseHandle(process)
	if err := windows.AssignProcessToJobObject(m.job, process); err != nil {
		return err
	}
	return resume(m.leader)
}

func (m *members) limit(flags uint32) error {
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = flags
	_, err := windows.SetInformationJobObject(m.job, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	return err
}

// resume has to look for the first thread of a new process, since os/exec closes its handle.
func resume(process uint32) error {
	threads, err := windows.CreateToolhelp32Snapshot(windows.TH32CS_SNAPTHREAD, 0)
	if err != nil {
		return err
	}
	defer windows.CloseHandle(threads)
	entry := windows.ThreadEntry32{Size: uint32(unsafe.Sizeof(windows.ThreadEntry32{}))}
	err = windows.Thread32First(threads, &entry)
	for err == nil && entry.OwnerProcessID != process {
		err = windows.Thread32Next(threads, &entry)
	}
	if err != nil {
		return err
	}
	thread, err := windows.OpenThread(windows.THREAD_SUSPEND_RESUME, false, entry.ThreadID)
	if err != nil {
		return err
	}
	defer windows.CloseHandle(thread)
	_, err = windows.ResumeThread(thread)
	return err
}

// ask fails without a console.
func (m *members) ask() error {
	// Once the group is empty, its number may send the event to the whole console.
	if !m.anyRuns() {
		return nil
	}
	return windows.GenerateConsoleCtrlEvent(windows.CTRL_BREAK_EVENT, m.leader)
}

func (m *members) kill() {
	_ = windows.TerminateJobObject(m.job, 1)
	m.endWithin(killPatience)
}

func (m *members) anyRuns() bool {
	// JOBOBJECT_BASIC_ACCOUNTING_INFORMATION
	var accounts struct {
		_      [4]int64
		_      [2]uint32
		active uint32
		_      uint32
	}
	err := windows.QueryInformationJobObject(m.job, windows.JobObjectBasicAccountingInformation,
		uintptr(unsafe.Pointer(&accounts)), uint32(unsafe.Sizeof(accounts)), nil)
	return err != nil || accounts.active > 0
}

func (m *members) release() { _, _ = m.limit(0), windows.CloseHandle(m.job) }
