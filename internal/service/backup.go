//go:build !starter

package service

import "botarena/internal/backup"

func backupMethods() Methods {
	return Methods{
		"backup.read": method(func(params struct{ File []byte }) ([]backup.Bot, error) { return backup.Read(params.File) }),
	}
}
